/** What a lesson's author writes in YAML: the front matter of `lesson.md`, and `answers.yaml`. */
import * as v from 'valibot';
import { parse } from 'yaml';
import { parseTimedAction } from '../../world/action-text';
import { COLUMNS, CONTROLS, TABLES, VIEWS } from '../screen-parts';
import { CHOOSABLE } from './format';

const Text = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.nonEmpty());
const Actions = v.array(v.pipe(v.string(), v.transform(parseTimedAction)));
const Count = v.pipe(v.number(), v.integer(), v.minValue(1));

const Goal = v.union([
  v.pipe(
    Text,
    v.transform((text) => ({ text, points: 1 })),
  ),
  v.strictObject({ text: Text, points: v.pipe(v.number(), v.minValue(0)) }),
]);

export const FrontMatter = v.strictObject({
  title: Text,
  chapter: Text,
  views: v.pipe(v.array(v.picklist(VIEWS)), v.nonEmpty()),
  hideFindings: v.optional(v.boolean(), false),
  introduces: v.optional(v.array(v.picklist(CONTROLS)), []),
  tables: v.optional(v.array(v.picklist(TABLES))),
  columns: v.optional(v.array(v.picklist(COLUMNS))),
  readOnly: v.optional(v.array(v.string()), []),
  free: v.optional(v.array(v.string()), []),
  secret: v.optional(v.array(v.string())),
  mayNotAwait: v.optional(v.boolean(), false),
  mode: v.optional(v.picklist(['simulated', 'live']), 'simulated'),
  speed: v.optional(v.pipe(v.number(), v.gtValue(0)), 1),
  seconds: Count,
  actions: v.optional(Actions, []),
  choose: v.optional(v.array(v.picklist(CHOOSABLE)), []),
  solutionActions: v.optional(Actions, []),
  prediction: v.optional(
    v.strictObject({
      question: Text,
      options: v.pipe(v.array(Text), v.minLength(2)),
      answer: Count,
      because: Text,
      seconds: v.optional(Count),
    }),
  ),
  goals: v.record(v.string(), Goal),
  hints: v.optional(v.array(Text), []),
});

const VARIATION = {
  from: v.optional(v.picklist(['solution', 'starter']), 'solution'),
  file: v.optional(v.string(), 'main.ts'),
  replace: v.optional(v.record(v.string(), v.string()), {}),
  files: v.optional(v.record(v.string(), v.string()), {}),
  actions: v.optional(Actions),
};

const Variations = v.optional(v.record(v.string(), v.strictObject(VARIATION)), {});

export const AnswersFile = v.strictObject({
  wrong: v.optional(v.record(v.string(), v.strictObject({ ...VARIATION, fails: v.string() })), {}),
  right: Variations,
  experiments: Variations,
});

export type Variation = v.InferOutput<typeof Variations>[string];

export function readYaml<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, parse(text) ?? {});
  if (!result.success) throw new Error(v.summarize(result.issues));
  return result.output;
}
