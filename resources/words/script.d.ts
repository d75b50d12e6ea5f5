/** The catalogue's entries for one script, which the build puts before `templates/words.js`. */
declare const themeWords: {
  language: string;
  entries: Record<string, string | Record<string, string>>;
};
