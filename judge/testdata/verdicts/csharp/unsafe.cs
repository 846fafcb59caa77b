// AC
class Solution { static unsafe void Main() { int* n = stackalloc int[1]; *n = 7; System.Console.WriteLine(*n); } }
