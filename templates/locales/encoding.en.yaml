encoding.title: Encoding of older files
encoding.help: >-
  Sources, tests and account lists that are neither UTF-8 nor UTF-16 are read in this encoding. A change holds from the
  next judging on, so rejudge what was misread. A problem that was imported under a declared encoding keeps that one.
encoding.guess: Guess between GBK and Windows-1252
encoding.save: Declare
encoding.guessed: "The file is not UTF-8, and was read as {{.Name}} by a guess. If its text looks wrong, save it as UTF-8."
encoding.error.source: The file is neither UTF-8 nor in this site's encoding. Save it as UTF-8.
encoding.error.name: That is no encoding that can be declared.
audit.encoding: Declared the encoding of older files
accountlist.encoding: "The file is neither UTF-8 nor {{.Value}}. Save it as UTF-8."
accountlist.guessed: "The file is not UTF-8, and was read as {{.Value}} by a guess. If the names look wrong, declare the encoding or save it as UTF-8."
tests.repair.guessed_gbk: Converted to UTF-8 from GBK, which is a guess
tests.repair.guessed_windows-1252: Converted to UTF-8 from Windows-1252, which is a guess
tests.refused.encoding: It is neither UTF-8 nor in the site's encoding.
