from ..group import PackageGroup

command = PackageGroup(__name__, name="evaluate", help="Measure riddles against a benchmark.")
