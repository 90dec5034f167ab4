java_package: com.acme.new
input: {path: in.txt}
output: {path: out}
