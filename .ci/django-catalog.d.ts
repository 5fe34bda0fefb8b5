// What Django's JavaScript catalog, /translations.js, gives every page.

export {};

declare global {
  function gettext(text: string): string;
  function gettext_noop(text: string): string;
  function ngettext(one: string, many: string, count: number): string;
  function pgettext(context: string, text: string): string;
  function npgettext(context: string, one: string, many: string, count: number): string;
  function interpolate(text: string, values: object, named?: boolean): string;
  function get_format(name: string): string | number | string[];
  function pluralidx(count: number): number;

  var django: Pick<
    typeof globalThis,
    "gettext" | "gettext_noop" | "ngettext" | "pgettext" | "npgettext" | "interpolate" | "get_format" | "pluralidx"
  >;
}
