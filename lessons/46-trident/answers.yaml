wrong:
  writes every order, in batches of one:
    fails: fewWrites
    replace:
      ".groupBy(['tea'])": ''
      ".aggregate(['cents'], new Sum(), ['total'])": ".project(['tea', 'cents'])"
      'new Config()': "new Config([['topology.trident.batch.emit.interval.millis', 50]])"
  writes every order:
    fails: fewWrites
    replace:
      ".groupBy(['tea'])": ''
      ".aggregate(['cents'], new Sum(), ['total'])": ".project(['tea', 'cents'])"
  forgets the cups:
    fails: right
    replace:
      "aggregate(['cents']": "aggregate(['price']"
  counts the unpaid orders too:
    fails: right
    replace:
      ".filter(['paid'], (order) => order.getBoolean(0))": ''
  knows the prices by heart:
    fails: right
    replace:
      'order.getInteger(1)': '(order.getInteger(1) === 350 ? 350 : 200)'

right:
  maps each order to a tea and its cents:
    from: starter
    replace:
      '{ Count,': '{ Sum,'
      '{ orderSpout }': '{ addToTakings, orderSpout }'
      ".groupBy(['tea'])": ".map((o) => [o.getString(0), o.getInteger(1) * o.getInteger(2)], ['tea', 'cents']).groupBy(['tea'])"
      'new Count()': "['cents'], new Sum()"
      '(result) => console.log(...result.getValues())': addToTakings
  uses more tasks:
    replace:
      '.peek(addToTakings)': '.peek(addToTakings).parallelismHint(3)'
