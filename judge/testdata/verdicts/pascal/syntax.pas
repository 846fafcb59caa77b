// CE log="main.pas(2,"
begin writeln(7 end.
