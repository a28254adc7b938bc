; A bomb goes off.
version = 1

[emitter fire]
sprite = specks/glow
blend = add
burst = 16
life = 0.3 0.6
speed = 80 380
drag = 5
size = 1.6 3
alpha = 0:1 1:0
colour = 0:#fff4c0 0.3:#ff9020 1:#e02010

[emitter wave]
sprite = specks/ring
blend = add
burst = 1
life = 0.35
growth = 0:0.6 0.4:3.4 1:4.4
alpha = 0:1 1:0
colour = #ffd890

[emitter sparks]
sprite = specks/droplet
blend = add
burst = 26
life = 0.35 0.7
speed = 300 700
drag = 4
gravity = 400
size = 0.4 0.9
align = yes
alpha = 0:1 0.7:1 1:0
colour = 0:#ffffff 1:#ffa020
