; The laser burns a fish. It may be fired 40 times a second.
version = 1

[emitter heat]
sprite = specks/glow
blend = add
burst = 1
life = 0.1
shape = ring 0 10
size = 1.6 2.2
alpha = 0:1 1:0
colour = #ffe0a0

[emitter sparks]
sprite = specks/streak
blend = add
burst = 2
life = 0.15 0.3
speed = 300 640
drag = 4
size = 0.3 0.55
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010
