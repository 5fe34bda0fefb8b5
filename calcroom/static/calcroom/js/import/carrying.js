/** Taking a list to the server, or from a paste box to the page for importing. */

const KEY = "pasted-list";

/** @param {Blob} blob @returns {Promise<string>} */
export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** @param {string} text */
export const handOver = (text) => sessionStorage.setItem(KEY, text);

/** It is forgotten as it is taken, so that no names stay in the browser. */
export function takeOver() {
  const text = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return text;
}
