// Tells a browser that is too old, and otherwise starts the loader. Any browser must be able to read this file, so it
// keeps to the JavaScript of 2009.

(function () {
    /** @param {string} id */
    function element(id) {
        return /** @type {HTMLElement} */ (document.getElementById(id));
    }

    /** @type {Facts} */
    var facts = JSON.parse(element("facts").textContent || "");
    var asked = /[?&]lang=([a-z]+)/.exec(location.search);
    var wanted = (asked ? [asked[1]] : []).concat(navigator.languages || [navigator.language]);
    var spoken = wanted
        .map(function (code) {
            return code.split("-")[0];
        })
        .filter(function (code) {
            return Object.keys(facts.texts).indexOf(code) >= 0;
        });
    var language = spoken[0] || "en";
    document.documentElement.lang = language;

    window.showNotice = function (key) {
        element("message").textContent = facts.texts[language][key];
        element("progress").style.display = key === "loading" ? "" : "none";
        element("notice").style.display = "";
    };

    if (!("WebAssembly" in window && "Exception" in WebAssembly && "DecompressionStream" in window)) {
        window.showNotice("tooOld");
    } else if (location.protocol === "file:") {
        window.showNotice("notServed");
    } else {
        window.showNotice("loading");
        var loader = document.createElement("script");
        loader.type = "module";
        loader.src = facts.program[0].split("/")[0] + "/loader.js";
        loader.onerror = function () {
            window.showNotice("notLoaded");
        };
        document.body.appendChild(loader);
    }
})();
