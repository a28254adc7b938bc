; Frost bursts over the whole table.
version = 1

[emitter shock]
sprite = specks/ring
blend = add
burst = 1
life = 0.3
growth = 0:0.2 0.5:1.6 1:2.2
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 1:#70c8ff

[emitter mist]
sprite = specks/glow
blend = add
delay = 0.15
burst = 20
life = 0.7 1
shape = ring 60 120
outward = yes
spread = 10
speed = 600 1900
drag = 2
size = 4 5.5
growth = 0:0.5 1:1.2
alpha = 0:0.6 1:0
colour = #90d0ff

[emitter shards]
sprite = specks/shard
burst = 90
life = 0.6 1
speed = 600 2400
drag = 2
size = 0.7 1.7
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = #d8f4ff

[emitter flakes]
sprite = specks/flake
delay = 0.25
rate = 110
duration = 0.9
life = 0.8 1.5
shape = box 1900 1060
speed = 10 50
size = 0.4 1.2
angle = 0 60
spin = -70 70
growth = 0:0.1 0.2:1 1:0.8
alpha = 0:1 0.6:0.9 1:0
colour = #e8faff

[emitter glints]
sprite = specks/sparkle
blend = add
delay = 0.2
rate = 100
duration = 1.2
life = 0.3 0.6
shape = box 1900 1060
size = 0.7 1.5
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 1:#70c8ff
