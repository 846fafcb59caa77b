checker.convention: The checker's convention
checker.convention_help: It says how the checker is called and how it replies. Umpire tries the checker on right outputs and on junk before it is used.
checker.as_stated: As the package states, or else find out
checker.convention.detect: Find out by trying each
checker.convention.package: "Problem package: input, answer, folder; exits with 42 or 43"
checker.convention.testlib: "testlib: input, output, answer; exits with 0 or 1"
checker.convention.testlib-percent: testlib, with points from 0 to 100
checker.convention.testlib-hydro: testlib as in Hydro, with points up to 1 or as percent
checker.convention.hustoj: "HUSTOJ: input, answer, output; exits with 0 if right"
checker.convention.syzoj: "SYZOJ: reads input, user_out and answer; prints 0 to 100"
checker.convention.lemon: "Lemon: six arguments; writes a score file"
checker.convention.qingdao: "QingdaoU: input, output; exits with 0 or 1"
checker.convention.cms: "CMS: input, answer, output; prints 0 to 1"
checker.trust: Trust the checker, even if it fails the probe
checker.probe: The checker's probe
checker.passed: The checker may be published.
checker.failed: The checker cannot be published as it is. Mend it, or open its form to choose its convention or to trust it.
checker.error.refused: "Nothing was published. Mend the checker, or open its form to choose its convention or to trust it. {{.Cause}}"
checker.failing: Checkers that fail the probe
checker.failing_help: These versions are in use, and may give wrong verdicts. Upload the package again, or change the checker's settings in a draft and publish it. Then rejudge.
checker.version: "{{.Problem}}, version {{.Number}}"
publish.point.probe: The checker passes right outputs and not junk, or is trusted.
