int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;

switch (Console.ReadLine()) {
    case "deep": if (Depth(200_000) != 200_000) return; break;
    case "garbage": var held = new byte[32_000][]; for (int i = 0; i < 300_000; i++) held[i % held.Length] = new byte[1000]; break;
    case "loop": for (;;) {}
    case "huge": Array.Fill(new long[1 << 27], 1); break;
    case "grow": for (Node head = null;;) head = new(head);
    case "crash": throw new Exception();
}
unsafe { char* text = stackalloc char[] { '七' }; Console.WriteLine(*text); }

record Node(object Next);
