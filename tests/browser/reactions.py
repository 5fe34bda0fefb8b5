"""A script that records a board's reactions: moods shown, audio contexts opened, notes played."""

WATCH = """
Object.assign(window, {moods: [], notes: [], contexts: 0});
new MutationObserver(() => {
    const mood = document.querySelector("#companion img:not([hidden])")?.dataset.mood;
    if (mood && mood !== "rest" && mood !== moods.at(-1)) moods.push(mood);
}).observe(document, {childList: true, subtree: true, attributeFilter: ["hidden"]});
window.AudioContext = class extends AudioContext { constructor() { super(); contexts += 1; } };
window.OscillatorNode = class extends OscillatorNode {
    start(time) { notes.push(this.frequency.value); super.start(time); }
};
undefined;  // Playwright would call a class that the script ended on.
"""
