languages.title: Languages
languages.help: >-
  Programs read standard input and write standard output. Standard error is free for debugging, up to 64 MiB.
  The stack may be as large as the memory limit. The commands are shown for a limit of {{.MiB}} MiB.
languages.version: Version
languages.compile: Compile
languages.run: Run
languages.none: No language works on this site yet. An organizer can see what to install under Manage.

hint.older_language: The source uses something that newer standards have removed or changed. Choose the language {{.Language}}, if it is offered.
hint.newer_language: The source seems to use features that this compiler is too old for. Choose the language {{.Language}}, if it is offered.
hint.void_main: With void main, the exit status is left to chance, and any status but 0 is a run-time error. Write int main, and end it with return 0.
