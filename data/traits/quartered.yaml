# The mark of an ooze that has split twice.
name: quartered
