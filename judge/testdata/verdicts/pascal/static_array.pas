// MLE memory=64
var table: array[1..200000000] of longint;
begin fillchar(table, sizeof(table), 1); writeln(table[7]) end.
