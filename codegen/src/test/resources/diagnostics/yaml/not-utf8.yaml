input: {path: in.txt}
description: ´ÊÆµÍ³¼Æ
output: {path: out}
