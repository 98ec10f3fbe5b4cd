# The mark of an ooze that has split once.
name: halved
