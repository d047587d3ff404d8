import { running } from '../../kernel/actor';
import { msg, sentences } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { BaseRichBolt } from '../api/components';
import type { MaybeAsync } from '../api/components';
import type { Tuple } from '../api/tuple';
import { requestIdIn } from './return-info';
import { askServer } from './server-calls';

const EXPECTED = msg("ReturnResults takes the result first, and then the spout's return-info, unchanged.");

/** @internal Sends a result to the request that `returnInfo` names. Null if that is not JSON. */
export function returnResult(returnInfo: string, result: string | null): Promise<void> | null {
  const id = requestIdIn(returnInfo);
  if (id === 'not-json') return null;
  if (id !== 'no-id') return askServer({ method: 'result', id, result });
  throw new ProgramError(sentences(namesNoRequest(returnInfo), EXPECTED));
}

function namesNoRequest(returnInfo: string): Message {
  return msg('The return-info {given} names no request.', { given: preview(returnInfo) });
}

/** As with a Java cast, null passes. */
function stringAt(input: Tuple, index: number): string | null {
  if (input.size() < 2) throw new ProgramError(EXPECTED);
  const value = input.getValue(index) ?? null;
  if (value === null || typeof value === 'string') return value;
  throw new ProgramError(
    sentences(
      msg("Field ''{field}'' holds {value}, which is not a string.", {
        field: input.getFields()[index],
        value: preview(value),
      }),
      index === 0 ? msg('A DRPC result must be one: emit String(value) or JSON.stringify(value).') : EXPECTED,
    ),
  );
}

/** Sends results back to the DRPC server. Each input holds a result, which must be a string, and then the `return-info`. */
export class ReturnResults extends BaseRichBolt {
  execute(input: Tuple): MaybeAsync {
    const [result, returnInfo] = [stringAt(input, 0), stringAt(input, 1)];
    // Storm neither acks nor fails such a tuple.
    if (returnInfo === null) return;
    const sent = returnResult(returnInfo, result);
    // It goes on to its next input meanwhile, so that many results share one trip to the server.
    if (sent) return void sent.then(() => this.collector.ack(input));
    const { process, component, task } = running.actor;
    process.reporter.log(component, task, sentences(namesNoRequest(returnInfo), EXPECTED));
    return this.collector.fail(input);
  }
}
