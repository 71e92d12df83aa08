# Names, numbers and metadata that the other files share. The notation is described in ../grammar.rs.
flag: {$any: [true, false]}
text: {$any: [value, "", "two words", "-Xmx512m", "$(HOME)/x", "ünïcode", "1", "true", "a=b,c=d", "line\nbreak", "{{ x }}"]}
word: {$any: [alpha, beta, Gamma, delta_4, "e.5"], $odd: ["", " ", "a b", "<w*300>"]}
dnsLabel:
  $any: [app-#, db#, "#x", a--b#]
  $odd: ["", "7", "<a*63>", "<a*64>", App, my_app, my.app, -app, app-, "my app", " app", "app\n", äpp, "app/x", "{{ name }}"]
subdomain:
  $any: [app-#, app#.example.com, "#.b-c"]
  $odd: ["", "<a*64>", "<a*253>", "<a*254>", App, my_app, .app, app., a..b, a.-b, -app, app-, "a b", "ns/app", "*.app", "app:1", ä]
labelKey:
  $any: [key#, app.kubernetes.io/part#, example.com/Tier_#.x, K#, "#", topology.kubernetes.io/zone#]
  $odd: ["", "<k*63>", "<k*64>", "<p*253>/k", "<p*254>/k", "example.com/<k*63>", "example.com/<k*64>", /key, example.com/, a/b/c,
    Example.com/key, my_org/key, example..com/key, -key, key-, key., _key, "my key", "key:1", "key=1", kéy, "key\n", "*"]
labelValue:
  $any: [value, V1.2_b-3, "", "1", "true", us-east-1a]
  $odd: ["<v*63>", "<v*64>", -v, v-, v., _v, "a b", " ", a/b, "a,b", "a:b", 1.2.3+build, "a@example.com", vålue, "v\n", "*", "$(NAME)"]
labels: {$map: [$labelKey, $labelValue]}
nodeSelector: $labels
annotations:
  $map: [$labelKey, $text]
  $also: [{a: "<x*262143>"}, {a: "<x*262144>"}, {a: "<x*131071>", b: "<é*65536>"}, {Example.COM/Key: x}]
metadata: {labels?: $labels, annotations?: $annotations}
selectorRequirement:
  key: $labelKey
  $any:
  - {operator: {$any: [In, NotIn]}, values: {$list: $labelValue}}
  - {operator: {$any: [Exists, DoesNotExist]}}
  $also:
  - {operator: In, values: null}
  - {operator: NotIn, values: []}
  - {operator: Exists, values: [a]}
  - {operator: DoesNotExist, values: [""]}
  - {operator: Exists, values: []}
  - {operator: in, values: [a]}
  - {operator: Equals, values: [a]}
  - {operator: Gt, values: ["1"]}
  - {operator: In, values: [a, a]}
labelSelector: {matchLabels?: $labels, matchExpressions?: {$list: $selectorRequirement}}
port: {$range: [1024, 60000], $odd: [0, 1, -1, 65535, 65536, 2147483648]}
portName:
  $any: [http#, p-#, "#a"]
  $odd: ["", "<p*15>", "<p*16>", "8080", "80-80", HTTP, a--b, -a, a-, my_port, a.b, "a b"]
portOrName: {$any: [$port, $portName]}
protocol: {$any: [TCP, UDP, SCTP], $odd: ["", tcp, HTTP, "TCP "]}
ip:
  $any: [192.0.2.#, "2001:db8::#"]
  $odd: ["", 192.0.2, 192.0.2.256, 192.0.2.01, 0192.0.2.1, 192.0.2.1.1, 192.0.2.0/24, " 192.0.2.1", example.com, "192.0.2.1:53",
    "::ffff:192.0.2.1", "2001:DB8:0::1", "2001:db8::1::2", "2001:db8::12345", "2001:db8::00001", "[2001:db8::1]", "fe80::1%eth0",
    "fe80::1", 0.0.0.0, "::", 127.0.0.1, "::1", 169.254.1.1, 224.0.0.1, 224.0.1.1, "ff02::1"]
relativePath:
  $any: [file#, dir/file#.txt, ./x#, a..b#]
  $odd: ["", /etc/x, .., ../x, a/../b, a/.., ..data, ...x, a/..b, ., "a\\..\\b", "a b", a//b, a/]
fileMode: {$any: [420, 256, 288], $odd: [0, -1, 511, 512, 644, 777]}
configKey:
  $any: [key#, app.properties, .hidden, KEY_A-b]
  $odd: ["", ., .., ..data, a..b, a/b, "a b", "a:b", "<k*253>", "<k*254>", kéy]
reference: {name: $subdomain}
