local n = 180
local a, c = {}, {}
for i = 1, n do
  a[i], c[i] = {}, {}
  for j = 1, n do a[i][j] = ((i - 1) * 31 + (j - 1) * 17) % 101 end
end
for i = 1, n do
  for j = 1, n do
    local sum = 0
    for k = 1, n do sum = sum + a[i][k] * a[k][j] end
    c[i][j] = sum % 1009
  end
end
for k = 1, n do
  for i = 1, n do
    for j = 1, n do
      local through = c[i][k] + c[k][j]
      if through < c[i][j] then c[i][j] = through end
    end
  end
end
local total = 0
for _, row in ipairs(c) do
  for _, item in ipairs(row) do total = total + item end
end
print(total)
