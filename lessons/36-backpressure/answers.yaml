wrong:
  ends each tree early, in a bolt of its own:
    fails: tuples
    replace:
      'const builder =': |
        class Pass extends BaseRichBolt {
          declareOutputFields(declarer) { declarer.declare(['id', 'song']); }
          execute(tuple) { this.collector.emit(tuple.getValues()); this.collector.ack(tuple); }
        }
        const builder =
      'import { Config,': 'import { BaseRichBolt, Config,'
      ".shuffleGrouping('votes');": ".shuffleGrouping('pass'); builder.setBolt('pass', () => new Pass()).shuffleGrouping('votes');"
  leaves the floor above what the database can take:
    fails: batches
    replace:
      "conf.set('spark.streaming.backpressure.pid.minRate', '10');": ''
  caps the rate at the slow speed for good:
    fails: saved
    replace:
      "'spark.streaming.backpressure.enabled', 'true'": "'spark.streaming.receiver.maxRate', '60'"
  relies on Storm's large inboxes:
    fails: tuples
    replace:
      'conf.setMaxSpoutPending(20);': ''
  allows one vote at a time:
    fails: saved
    replace:
      'setMaxSpoutPending(20)': setMaxSpoutPending(1)
  switches the ackers off, so that no vote is timed:
    fails: tuples
    replace:
      'conf.setMaxSpoutPending(20);': 'conf.setNumAckers(0);'

right:
  a direct stream, and short inboxes:
    replace:
      'receiverStream(votes)': directStream(votes).repartition(4)
      'conf.setMaxSpoutPending(20);': "conf.put('topology.executor.receive.buffer.size', 4);"

experiments:
  the solution, on Spark:
    replace:
      "runOn('storm'": "runOn('spark'"
