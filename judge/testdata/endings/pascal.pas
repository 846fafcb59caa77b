program endings;
uses math;
var
    order: string;
    table: array of int64;
    block: pointer;
    i: longint;

function depth(n: longint): longint;
begin
    if n = 0 then depth := 0 else depth := max(depth(n - 1), 0) + 1
end;

begin
    readln(order);
    block := nil;
    if (order = 'deep') and (depth(1000000) <> 1000000) then halt;
    if order = 'garbage' then for i := 1 to 300000 do begin getmem(block, 1000); freemem(block) end;
    while order = 'loop' do;
    if order = 'huge' then setlength(table, int64(1) shl 37);
    while order = 'grow' do block := allocmem(1000);
    if order = 'crash' then plongint(block)^ := 1;
    writeln('七')
end.
