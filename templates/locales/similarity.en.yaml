task.similarity: Comparing submissions
audit.form.similarity: Compared submissions
similarity.title: Similarity
similarity.caution: A high score is a reason to look and to ask, and no proof of copying. People who were taught the same solution can write the same code.
similarity.limited: This compares only the submissions that you may read, which are those in your own contests and homework. Only you see the report.
similarity.start: Compare the submissions
similarity.again: Compare again
similarity.compared:
  one: "{{.Count}} submission was compared."
  other: "{{.Count}} submissions were compared."
similarity.stopped: The last comparison stopped before its end.
similarity.cut: There was more than a report holds. It has each problem's latest submissions, and their closest pairs.
similarity.problem: Problem
similarity.all_problems: All problems
similarity.show: Show
similarity.score: Similarity
similarity.submissions: Authors
similarity.none: No submissions are unusually alike.
similarity.pair: "Pair, {{.Percent}}%"
similarity.cluster: "Cluster of {{.Size}}, up to {{.Percent}}%"
similarity.first: Submitted first
similarity.marks: The marked lines match another source here, perhaps under other names or in another order. Code that many share is not marked.
