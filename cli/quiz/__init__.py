from ..group import PackageGroup

command = PackageGroup(__name__, name="quiz", help="Make, review, publish and export quizzes.")
