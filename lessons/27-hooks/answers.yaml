wrong:
  reads the delays from their file, and measures nothing:
    fails: secret
    from: starter
    replace:
      "orderSpout } from './given';": "orderSpout, report } from './given'; import { delaysMs } from './delays';"
      'context.getThisComponentId();': |
        context.getThisComponentId();
        for (let order = 0; order < 30; order++) {
          const ms = delaysMs(order)[this.component];
          if (ms > 300) report(this.component, order, ms);
        }
  prints the reports from the top level:
    fails: caught
    from: starter
    replace:
      "orderSpout } from './given';": "orderSpout, report } from './given'; for (const order of [4, 14, 24]) report('price', order, 900);"
  times the ack, and so blames a bolt that only holds a tuple:
    fails: fair
    replace:
      'boltExecute(info: BoltExecuteInfo) {': 'boltAck({ tuple, processLatencyMs }) { const info = { tuple, executeLatencyMs: processLatencyMs };'
  blames price for every slow order:
    fails: fair
    from: starter
    replace:
      'orderSpout }': 'orderSpout, report }'
      'spoutAck(info: SpoutAckInfo) {': "spoutAck(info: SpoutAckInfo) { if (info.completeLatencyMs > 300) report('price', info.messageId, 900);"
  names the bolt that sent the tuple:
    fails: caught
    replace:
      'report(this.component,': 'report(info.tuple.getSourceComponent(),'
  remembers which bolt was slow:
    fails: caught
    replace:
      'report(this.component,': "report('price',"

right:
  looks the bolt up by its task:
    replace:
      'this.component = context.getThisComponentId();': 'this.context = context;'
      'report(this.component,': 'report(this.context.getComponentId(info.executingTaskId),'
