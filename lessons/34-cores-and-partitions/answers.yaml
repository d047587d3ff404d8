wrong:
  reads all of a partition's plates at once, on one core:
    fails: computing
    replace:
      'foreach(readPlate)': foreachPartition((photos) => Promise.all([...photos].map(readPlate)))
      '250ms': 2000ms
  throws away what repartition returns:
    fails: inTime
    replace:
      '250ms': 2000ms
      'photos.foreachRDD': photos.repartition(12); photos.foreachRDD
  adds cores, but no partitions:
    fails: inTime
    replace:
      '250ms': 2000ms
  leaves a second wave mostly empty:
    fails: inTime
    replace:
      '250ms': 500ms
  forgets the cores that the receivers hold:
    fails: inTime
    replace:
      "cores', '4'": "cores', '2'"
  rents more cores:
    fails: cores
    replace:
      "cores', '4'": "cores', '8'"
  does not wait for the work:
    fails: awaited
    replace:
      'foreach(readPlate)': foreach((photo) => void readPlate(photo))
      '250ms': 2000ms
  unplugs a camera:
    fails: read
    replace:
      '.union(fromSouth)': ''
  slows the receivers down:
    fails: read
    replace:
      "'250ms');": "'2000ms').set('spark.streaming.receiver.maxRate', '8');"

right:
  repartitions the large blocks:
    replace:
      '250ms': 2000ms
      'photos.foreachRDD': photos.repartition(12).foreachRDD
  reads directly, with no receiver:
    replace:
      'receiverStream(north)': directStream(north)
      'receiverStream(south)': directStream(south)
