local function is_inside(a, b)
  local x, y = 0.0, 0.0
  for _ = 1, 100 do
    local next_x = x * x - y * y + a
    y = 2.0 * x * y + b
    x = next_x
    if x * x + y * y > 4.0 then return false end
  end
  return true
end

local count = 0
for row = 0, 399 do
  for col = 0, 399 do
    if is_inside(col / 160.0 - 2.0, row / 160.0 - 1.25) then count = count + 1 end
  end
end
print(count)
