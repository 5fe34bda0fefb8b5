/** Calls to the REST API. */

import { signed } from "./signs.js";

const PATIENCE_MS = 10_000;
const TYPED = /name$|^title$/; // Fields that keep the signs that someone gave them.

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, detail: string, fields?: object}} body */
  constructor(status, { code, detail, fields = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.fields = fields;
  }
}

/** @param {string} path @param {RequestInit} [options] */
async function request(path, { patience = PATIENCE_MS, ...options } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(`/api/v1/${path}`, { ...options, signal: abort.signal });
    if (response.status >= 500) throw new Error(`The server answered ${response.status}`);
    const body = JSON.parse(await response.text(), (key, value) => (typeof value === "string" && !TYPED.test(key) ? signed(value) : value));
    if (!response.ok) throw new Refusal(response.status, body);
    return body;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path */
export const get = (path) => request(path);

/** Every row of a paged list. @param {string} path */
export async function getAll(path) {
  const rows = [];
  for (let page = 1, more = true; more; page += 1) {
    const { results, next } = await get(`${path}?page_size=200&page=${page}`);
    rows.push(...results);
    more = Boolean(next);
  }
  return rows;
}

/** @param {string} path @param {object} [body] @param {Record<string, string>} [headers] */
export const post = (path, body = {}, headers = {}) => send("POST", path, body, headers);

/** @param {string} path @param {object} body */
export const patch = (path, body) => send("PATCH", path, body);

/** For work that may take the server a while. @param {string} path @param {object} body */
export const postSlowly = (path, body) => send("POST", path, body, {}, 12 * PATIENCE_MS);

function send(method, path, body, headers, patience) {
  const csrf = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  return request(path, {
    method,
    patience,
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf, ...headers },
  });
}
