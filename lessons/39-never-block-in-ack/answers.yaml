wrong:
  never commits, so that a crash sends every ticket again:
    fails: tickets
    from: starter
    replace:
      'await sendTicket(id); super.ack(id);': 'void sendTicket(id);'
  guesses that a ticket has gone after five seconds:
    fails: crash
    from: starter
    replace:
      'await sendTicket(id); super.ack(id);': 'void sendTicket(id); setTimeout(() => super.ack(id), 5000);'
  adds executors to the bolt:
    fails: seats
    from: starter
    replace:
      'new Reserve())': 'new Reserve(), 8)'
  deletes the await:
    fails: crash
    from: starter
    replace:
      'await sendTicket(id);': 'void sendTicket(id);'
  moves the wait to a bolt with one executor:
    fails: tickets
    replace:
      'new Send(), 10)': 'new Send())'
  sends the ticket without waiting for the seat:
    fails: tickets
    replace:
      "shuffleGrouping('reserve')": "shuffleGrouping('sales')"
  sends no tickets:
    fails: tickets
    from: starter
    replace:
      'await sendTicket(id);': ''

right:
  reserves and sends in one bolt, with many executors:
    from: starter
    replace:
      'await sendTicket(id);': ''
      'const builder =': >
        class ReserveAndSend extends Reserve {
          async execute(sale, collector) { await super.execute(sale, collector); await sendTicket(sale.getValue(0)); }
        }
        const builder =
      'new Reserve())': 'new ReserveAndSend(), 10)'
  returns from ack at once, and commits when the ticket has gone:
    from: starter
    replace:
      'await sendTicket(id); super.ack(id);': 'void sendTicket(id).then(() => super.ack(id));'
  the fewest executors that keep up:
    replace:
      'new Send(), 10)': 'new Send(), 8)'
