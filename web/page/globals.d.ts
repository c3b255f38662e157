/** What the command `site` writes into a page. */
interface Facts {
    program: string[];
    files: string[];
    packedBytes: number;
    texts: Record<string, Record<string, string>>;
}

/** The part of Emscripten's file system that the page uses. */
interface ProgramFiles {
    rename(from: string, to: string): void;
    unlink(path: string): void;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, content: string | Uint8Array): void;
    utime(path: string, accessed: number, modified: number): void;
    analyzePath(path: string): { exists: boolean };
}

interface Program {
    FS: ProgramFiles;
    callMain(words: string[]): void;
    stackSave(): number;
    stackRestore(place: number): void;
    outline(): string;
}

type CoroutineExports = {
    runCoroutine(coroutine: number, canSuspend: boolean): unknown;
    endCoroutine(coroutine: number): void;
};

interface Window {
    showNotice(key: string): void;
    /** For the tests and benchmarks. */
    pursuitlab: { outline(): unknown; isBusy(): boolean };
}

declare namespace WebAssembly {
    class Exception {}
    const Suspending: new (call: () => Promise<unknown>) => Function;
    function promising<Call>(call: Call): Call;
}
