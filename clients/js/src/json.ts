// Readers for JSON that anybody may have written. A value of the wrong type counts as absent.

export type Fields = Readonly<Record<string, unknown>>;

export function parse(json: string): Fields {
  try {
    return fields(JSON.parse(json));
  } catch {
    return {}; // The error would quote the text, which may hold a token.
  }
}

export const fields = (value: unknown): Fields => (typeof value === "object" && value !== null ? (value as Fields) : {});

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const text = (value: unknown): string => (typeof value === "string" ? value : "");

export const whole = (value: unknown): number => (typeof value === "number" && Number.isSafeInteger(value) ? value : 0);

export function date(value: unknown): Date | null {
  const time = Date.parse(text(value));
  return Number.isNaN(time) ? null : new Date(time);
}
