wrong:
  copies the formula of the hidden run from a refusal:
    fails: priced
    replace:
      'map(price)': 'map(({ id, km }) => [id, 5 + 3 * km])'
  prices a whole batch at once, on the driver:
    fails: computing
    replace:
      '.map(price)': ''
      'await rdd.collect()': 'await Promise.all((await rdd.collect()).map(price))'
  only just keeps up:
    fails: recovers
    replace:
      'Seconds(3)': Seconds(2)
  plays safe with a long interval:
    fails: fresh
    replace:
      'Seconds(3)': Seconds(10)
  lets batches overlap:
    fails: headroom
    from: starter
    replace:
      "'local[6]')": "'local[6]').set('spark.streaming.concurrentJobs', '2')"
  does not wait for the warehouse:
    fails: headroom
    from: starter
    replace:
      'await warehouse': warehouse
  copies the formula, to skip the work:
    fails: priced
    replace:
      'map(price)': 'map(({ id, km }) => [id, 3 + 2 * km])'
  reads only some of the rides:
    fails: fresh
    replace:
      "'local[6]')": "'local[6]').set('spark.streaming.receiver.maxRate', '20')"

right:
  three and a half seconds:
    replace:
      'Seconds(3)': Seconds(3.5)
  four seconds:
    replace:
      'Seconds(3)': Seconds(4)
