class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        return max(sum(nums[i:j]) for j in range(1, len(nums) + 1) for i in range(j))
