from ..group import PackageGroup

command = PackageGroup(__name__, name="train", help="Fit a model to your own material.")
