/** How a stored file spelt its text, so that saving it changes no byte that was not edited. */
export type Encoding = "utf-8" | "utf-8-bom" | "utf-16le" | "utf-16be" | "latin1";

export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const [first, second, third] = bytes;
  const little = (first === 0xff && second === 0xfe) || (Boolean(first) && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && Boolean(second));
  if (little || big) {
    const encoding = little ? "utf-16le" : "utf-16be";
    return { text: new TextDecoder(encoding).decode(bytes), encoding };
  }
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { text, encoding: first === 0xef && second === 0xbb && third === 0xbf ? "utf-8-bom" : "utf-8" };
  } catch {
    return { text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""), encoding: "latin1" };
  }
}

export function encode(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> {
  if (encoding === "utf-16le" || encoding === "utf-16be") {
    const marked = `\ufeff${text}`;
    const units = new DataView(new ArrayBuffer(marked.length * 2));
    for (let i = 0; i < marked.length; i++) units.setUint16(i * 2, marked.charCodeAt(i), encoding === "utf-16le");
    return new Uint8Array(units.buffer);
  }
  if (encoding === "latin1" && !/[\u0100-\uffff]/.test(text)) return Uint8Array.from(text, (c) => c.charCodeAt(0));
  // Text that has outgrown Latin-1 takes a byte order mark, which overrules an XML declaration.
  return new TextEncoder().encode(encoding === "utf-8" ? text : `\ufeff${text}`);
}
