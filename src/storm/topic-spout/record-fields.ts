import { running } from '../../kernel/actor';
import { isObject } from '../../kernel/contents';
import { msg, quotedNames, sentences } from '../../kernel/message';
import type { Message, Text } from '../../kernel/message';
import { nearest, preview } from '../../kernel/text';
import type { Topic } from '../../world/topic';

/** As a rule the first record has them all. */
const SEARCHED_RECORDS = 1000;

/** A record that is not an object is the one value of its tuple. */
export function valuesOf(record: unknown, fields: string[]): unknown[] {
  if (typeof record !== 'object' || record === null) return [record];
  return fields.map((field) => (record as Record<string, unknown>)[field]);
}

/** Making a record is pure, so they can be looked at before they arrive. */
function* firstRecords(topic: Topic): Iterable<unknown> {
  const { reporter } = running.actor.process;
  reporter.muted = true;
  try {
    for (let index = 0; index < Math.min(topic.limit, SEARCHED_RECORDS); index++) yield topic.record(index);
  } catch {
    // The spout meets the same exception when it gets that far, and reports it.
  } finally {
    reporter.muted = false;
  }
}

function advice(field: string, example: object): Message {
  const keys = Array.isArray(example) || ArrayBuffer.isView(example) ? [] : Object.keys(example);
  if (keys.length > 0)
    return msg("The first has {keys}. Did you mean ''{nearest}''?", {
      keys: quotedNames(keys),
      nearest: nearest(field, keys),
    });
  const code = `record: (i) => ({ ${field}: … })`;
  return msg('The first is {record}. Give it a name: {code}.', { record: preview(example), code });
}

/** Why a `TopicSpout`'s fields look wrong, or null. It is no proof: a field may first come in a later record. */
export function doubtAboutFields(topic: Topic, fields: string[]): Text | null {
  const records: unknown[] = [];
  let missing = fields;
  for (const record of firstRecords(topic)) {
    records.push(record);
    if (isObject(record)) missing = missing.filter((field) => !(field in record));
    if (missing.length === 0 || (fields.length === 1 && !isObject(record))) return null;
  }
  if (records.length === 0) return null;
  const example = records.find(isObject);
  if (!example) {
    return msg(
      "A record of topic ''{topic}'' is {record}, which has no fields. Name one, to hold the whole record.",
      { topic: topic.name, record: preview(records[0]) },
    );
  }
  return sentences(
    msg(
      "There is no field ''{field}'' in the first {count, plural, one {# record} other {# records}} of topic ''{topic}''.",
      { field: missing[0], count: records.length, topic: topic.name },
    ),
    advice(missing[0], example),
  );
}
