// The catalogues that the page needs: each folder in src/jukras/words is a language, named by its code.
const files = import.meta.glob<string>(
  ["../../../src/jukras/words/*/*.ftl", "../../../src/jukras/words/*/page/*.ftl"],
  { eager: true, query: "?raw", import: "default" },
);

const languageOf = (path: string): string => path.split("/words/")[1]?.split("/")[0] ?? "";

export const ENGLISH = "en";
export const LANGUAGES: readonly string[] = [...new Set(Object.keys(files).map(languageOf))].sort();

/** The text of each of a language's files. */
export const catalogues = (language: string): string[] =>
  Object.entries(files).flatMap(([path, text]) => (languageOf(path) === language ? [text] : []));

const ofScreens = import.meta.glob<string>("../../../src/jukras/words/*/screens/*.ftl", {
  query: "?raw",
  import: "default",
});

/** Fetches `screens/NAME.ftl` in every language, so that a change of language need not wait. */
export const screenCatalogues = (name: string): Promise<[language: string, text: string][]> =>
  Promise.all(
    Object.entries(ofScreens)
      .filter(([path]) => path.endsWith(`/${name}.ftl`))
      .map(async ([path, load]): Promise<[string, string]> => [languageOf(path), await load()]),
  );
