/** The language that Monaco was loaded in, once it has one. */
export const editorLanguage: { code: string | null } = $state({ code: null });
