import { expect, test } from "vitest";
import { decode, encode } from "./encoding";

const TEXT = '{ "note": "épée" }\r\n';
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16, little end first", utf16()],
  ["UTF-16, big end first", utf16().swap16()],
  ["Latin-1", Buffer.from(TEXT, "latin1")],
])("%s reads as plain text and is written back byte for byte", (_, bytes) => {
  const { text, encoding } = decode(bytes);
  expect(text).toBe(TEXT);
  expect([...encode(text, encoding)]).toEqual([...bytes]);
});

test("a letter that Latin-1 lacks is not lost", () => {
  expect(decode(encode("é剣", "latin1")).text).toBe("é剣");
});
