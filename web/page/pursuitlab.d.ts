/** Emscripten writes pursuitlab.js. */
export default function createProgram(settings: object): Promise<Program>;
