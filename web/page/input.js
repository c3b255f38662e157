// Mends the ways in which Qt's handling of input does not suit a page.

/** Qt keeps the browser's focus in this hidden field. */
export function textField() {
    return /** @type {HTMLInputElement | null} */ (document.querySelector("body > input"));
}

/**
 * Lets a tablet show its keyboard, or not.
 * @param {boolean} isTyping
 */
export function setTyping(isTyping) {
    const field = textField();
    const mode = isTyping ? "text" : "none";
    if (!field || field.inputMode === mode) return;
    Object.assign(field, { inputMode: mode, autocapitalize: "off", autocomplete: "off", spellcheck: false });
    field.setAttribute("autocorrect", "off");
    // The keyboard is chosen when the focus arrives.
    if (document.activeElement === field && navigator.maxTouchPoints > 0) {
        field.blur();
        field.focus();
    }
}

/** A frame must not take the focus or the wheel from the page around it, until the user turns to it. */
function leaveOuterPageAlone() {
    let isTurnedTo = false;
    addEventListener("pointerdown", () => (isTurnedTo = true), true);
    addEventListener("blur", () => (isTurnedTo = false));
    const focus = HTMLElement.prototype.focus;
    HTMLElement.prototype.focus = function () {
        if (isTurnedTo || document.hasFocus()) focus.call(this, { preventScroll: true });
    };
    addEventListener("wheel", (event) => document.hasFocus() || event.stopPropagation(), true);
}

export function mendInput() {
    if (window.parent !== window) leaveOuterPageAlone();
    // The browser composes ^ and accents itself. Qt would do it too, as if every keyboard were American.
    for (const type of ["keydown", "keyup"]) {
        addEventListener(type, (event) => "key" in event && event.key === "Dead" && event.stopPropagation(), true);
    }
    // Qt does not know this event, and would go on thinking that the finger is down.
    addEventListener(
        "pointercancel",
        (event) => {
            event.stopPropagation();
            event.composedPath()[0].dispatchEvent(new PointerEvent("pointerup", event));
        },
        true,
    );
}
