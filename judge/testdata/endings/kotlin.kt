package contest

class Node(val next: Node?)

fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1

fun main() {
    when (readln()) {
        "deep" -> check(depth(200_000) == 200_000)
        "garbage" -> { val held = arrayOfNulls<ByteArray>(16_000); for (i in 0 until 300_000) held[i % held.size] = ByteArray(1000) }
        "loop" -> while (true) {}
        "huge" -> println(LongArray(1 shl 27) { it.toLong() }.sum())
        "grow" -> { var head: Node? = null; while (true) head = Node(head) }
        "crash" -> error("crash")
    }
    println("七")
}
