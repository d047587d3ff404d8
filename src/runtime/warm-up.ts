import { ENTRY_FILE } from '../kernel/source';
import { compile } from './compile';

/** It has the forms that most programs have. It is never run. */
// eslint-disable-next-line teacup/no-loose-text -- code
const SAMPLE = `import { BaseBasicBolt, type Tuple } from 'storm';
const WORDS: string[] = ['a', 'b'];
class Sample extends BaseBasicBolt {
  private counts = new Map<string, number>();
  async execute(tuple: Tuple): Promise<void> {
    for (const word of WORDS) if (!this.counts.has(word) && word !== tuple.getString(0)) return;
    await Promise.all(WORDS.map((word) => ({ text: \`\${word}\`, count: (this.counts.get(word) ?? 0) + 1 })));
  }
}
`;

/** The compiler's first use takes some 50 ms, since the browser must first compile it. A spare sandbox has the time. */
export function warmUpCompiler(): void {
  compile({ [ENTRY_FILE]: SAMPLE });
}
