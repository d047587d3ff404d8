wrong:
  sends the customers away, and asks an easy question itself:
    fails: answered
    from: starter
    replace:
      'openShop(ask);': |
        setTimeout(async () => {
          for (let customer = 0; customer < 5; customer++) console.log('How much is cake?');
          console.log(`cake: ${await ask('cake').catch(() => ask('cake'))}`);
        }, 1000);
      'if (cents === null) return;': "if (cents === null) return void collector.emit(['unknown', returnInfo]);"
  answers unknown, and never asks again:
    fails: answered
    from: starter
    replace:
      'if (cents === null) return;': "if (cents === null) return void collector.emit(['unknown', returnInfo]);"
  asks again only once:
    fails: answered
    replace:
      'tries === 5': 'tries === 2'
  calls a busy menu unknown:
    fails: answered
    replace:
      "getStringByField('args'))": "getStringByField('args')).catch(() => null)"
  takes a free drink for an unknown one:
    fails: answered
    replace:
      'cents === null': '!cents'
  lets the caller give up and guess:
    fails: noWaiting
    from: starter
    replace:
      "return await drpc.execute('price', drink);": >
        return await Promise.race([drpc.execute('price', drink), new Promise((done) => setTimeout(() => done('unknown'), 500))]);
  looks the price up in the caller:
    fails: answered
    replace:
      "return await drpc.execute('price', drink);": >
        void drpc.execute('price', 'tea').catch(() => {});
        const cents = await priceOf(drink); return cents === null ? 'unknown' : `${cents} cents`;

right:
  tries again inside the bolt:
    from: starter
    replace:
      "const cents = await priceOf(request.getStringByField('args'));": >
        let cents; while (cents === undefined) cents = await priceOf(request.getString(0)).catch(() => undefined);
      'if (cents === null) return;': "if (cents === null) return void collector.emit(['unknown', returnInfo]);"
  waits a second, and asks again without limit:
    replace:
      'if (tries === 5) throw error;': 'await new Promise((done) => setTimeout(done, 1000));'
