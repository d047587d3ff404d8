declare module 'virtual:declarations' {
  /** The text of each declaration file, by path. */
  export const declarationFiles: Record<string, string>;
  /** What each module that programs import exports. */
  export const exportedNames: Record<string, string[]>;
}

declare module 'monaco-editor/languages/features/typescript/ts.worker' {
  type Diagnostic = import('typescript').Diagnostic;

  export const ts: {
    typescript: typeof import('typescript') & { setLocalizedDiagnosticMessages(messages: unknown): void };
  };
  export class TypeScriptWorker {
    /** Makes them fit to be sent to the page. */
    static clearFiles(diagnostics: Diagnostic[]): unknown[];
    getLanguageService(): import('typescript').LanguageService;
    /** Undefined until the constructor has ended. */
    getCompilationSettings(this: TypeScriptWorker): { typeErrors?: string } | undefined;
    getSemanticDiagnostics(this: TypeScriptWorker, file: string): Promise<unknown[]>;
  }
}

declare module 'virtual:monaco-english' {
  const words: string[];
  export default words;
}

declare module 'monaco-editor/platform/actions/common/actions' {
  export interface Titled {
    title: string | { value: string };
  }
  export const MenuId: { EditorContext: unknown };
  export const MenuRegistry: {
    getMenuItems(menu: unknown): ({ command: Titled } | (Titled & { submenu: unknown }))[];
  };
}
