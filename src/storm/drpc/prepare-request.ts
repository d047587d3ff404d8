import { running } from '../../kernel/actor';
import type { BasicOutputCollector } from '../api/collectors';
import { BaseBasicBolt } from '../api/basic-bolt';
import type { OutputFieldsDeclarer } from '../api/components';
import type { Tuple } from '../api/tuple';
import { requestIdIn } from './return-info';
import { ARGS_STREAM, ID_STREAM, RETURN_STREAM } from './streams';

/** Storm draws a random long, which would fill a tuple's label. The server's own number for the request is as unique. */
function idFor(returnInfo: string): number {
  const id = requestIdIn(returnInfo);
  if (Number.isInteger(id)) return id as number;
  const { random } = running.actor.process;
  return random.below(1 << 21) * 0x1_0000_0000 + random.below(0x1_0000_0000);
}

/** Gives each request an id. The args go to the first bolt, and the `return-info` straight to `JoinResult`. */
export class PrepareRequest extends BaseBasicBolt {
  static readonly ARGS_STREAM: string = ARGS_STREAM;
  static readonly RETURN_STREAM: string = RETURN_STREAM;
  static readonly ID_STREAM: string = ID_STREAM;

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declareStream(ARGS_STREAM, ['request', 'args']);
    declarer.declareStream(RETURN_STREAM, ['request', 'return']);
    declarer.declareStream(ID_STREAM, ['request']);
  }

  execute(tuple: Tuple, collector: BasicOutputCollector): void {
    const id = idFor(tuple.getString(1));
    collector.emit(ARGS_STREAM, [id, tuple.getString(0)]);
    collector.emit(RETURN_STREAM, [id, tuple.getString(1)]);
    collector.emit(ID_STREAM, [id]);
  }
}
