/**
 * Text without letter case and accents, exactly as `CONTAINS[cd]` sees it.
 * @param {string} text
 */
function fold(text) {
  const isPlainAscii = /^[ -~]*$/.test(text);
  if (isPlainAscii) return text.toLowerCase();

  // By way of capitals, ß becomes ss. Letter by letter, so that a final sigma folds like any
  // other. A dotless i stays as it is.
  const caseless = Array.from(text, (letter) =>
    letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase(),
  );
  // Marks go from Latin, Greek and Cyrillic letters only: in other scripts they tell words apart.
  const endOfCyrillic = "\u0510";
  return caseless
    .join("")
    .normalize("NFD")
    .replace(/(\P{Mn})\p{Mn}+/gu, (marked, base) => (base < endOfCyrillic ? base : marked))
    .normalize("NFC");
}
