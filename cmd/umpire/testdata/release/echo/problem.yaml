problem_format_version: 2025-09
name: Echo
uuid: echo
limits: {time_limit: 2}
