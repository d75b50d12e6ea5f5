/**
 * Text without letter case and accents, exactly as `CONTAINS[cd]` sees it.
 * @param {string} text
 */
function fold(text) {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  // By way of capitals, ß becomes ss. Letter by letter, so that a final sigma folds like any other; dotless i stays.
  const caseless = Array.from(text, (letter) =>
    letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase(),
  );
  // Marks go from Latin, Greek and Cyrillic letters only: in other scripts they tell words apart.
  const letters = caseless.join("").normalize("NFD");
  return letters.replace(/(\P{Mn})\p{Mn}+/gu, (marked, base) => (base < "\u0510" ? base : marked)).normalize("NFC");
}
